// A matrix of doubles that owns its elements, row after row.
#ifndef MATRIX_H
#define MATRIX_H

#include <stdexcept>
#include <string>
#include <utility>

class matrix {
public:
    matrix(int rows, int columns) : height(rows), width(columns), elements(nullptr) {
        if (rows < 1 || columns < 1) throw std::invalid_argument("a matrix cannot be empty");
        elements = new double[size()]();
    }

    matrix(const matrix& other) : matrix(other.height, other.width) { *this = other; }

    ~matrix() { delete[] elements; }

    int rows() const { return height; }
    int columns() const { return width; }

    double& operator()(int row, int column) { return elements[place(row, column)]; }
    double operator()(int row, int column) const { return elements[place(row, column)]; }

    matrix& operator=(const matrix& other) {
        requireSameSize(other);
        for (int at = 0; at < size(); ++at) elements[at] = other.elements[at];
        return *this;
    }

    matrix& operator+=(const matrix& other) { return add(1, other); }
    matrix& operator-=(const matrix& other) { return add(-1, other); }
    matrix operator+(const matrix& other) const { return matrix(*this).add(1, other); }
    matrix operator-(const matrix& other) const { return matrix(*this).add(-1, other); }

    matrix operator*(const matrix& other) const {
        if (width != other.height) throw std::invalid_argument("the inner sizes differ");
        matrix product(height, other.width);
        for (int row = 0; row < height; ++row) {
            for (int column = 0; column < other.width; ++column) {
                for (int at = 0; at < width; ++at) {
                    product(row, column) += (*this)(row, at) * other(at, column);
                }
            }
        }
        return product;
    }

    matrix transpose() const {
        matrix result(width, height);
        for (int at = 0; at < size(); ++at) result(at % width, at / width) = elements[at];
        return result;
    }

    // Gauss-Jordan: the steps that turn a copy into the identity turn the identity into the inverse.
    matrix inverse() const {
        if (height != width) throw std::invalid_argument("only a square matrix has an inverse");
        matrix rest(*this), result(height, width);
        for (int at = 0; at < height; ++at) result(at, at) = 1;
        for (int step = 0; step < height; ++step) {
            const int best = rest.largestBelow(step);
            rest.swapRows(step, best);
            result.swapRows(step, best);
            const double pivot = rest(step, step);
            if (magnitude(pivot) < 1e-9) throw std::domain_error("the matrix is singular");
            for (int row = 0; row < height; ++row) {
                if (row == step) continue;
                const double factor = rest(row, step) / pivot;
                rest.subtractRow(row, factor, step);
                result.subtractRow(row, factor, step);
            }
        }
        for (int at = 0; at < size(); ++at) result.elements[at] /= rest(at / width, at / width);
        return result;
    }

private:
    const int height, width;
    double* elements;

    static double magnitude(double value) { return value < 0 ? -value : value; }

    int size() const { return height * width; }

    int place(int row, int column) const {
        if (row < 0 || row >= height || column < 0 || column >= width) {
            throw std::out_of_range("no such element");
        }
        return row * width + column;
    }

    void requireSameSize(const matrix& other) const {
        if (height != other.height || width != other.width) {
            throw std::invalid_argument("the sizes differ");
        }
    }

    matrix& add(double factor, const matrix& other) {
        requireSameSize(other);
        for (int at = 0; at < size(); ++at) elements[at] += factor * other.elements[at];
        return *this;
    }

    int largestBelow(int step) const {
        int best = step;
        for (int row = step; row < height; ++row) {
            if (magnitude((*this)(row, step)) > magnitude((*this)(best, step))) best = row;
        }
        return best;
    }

    void swapRows(int first, int second) {
        for (int at = 0; at < width; ++at) std::swap((*this)(first, at), (*this)(second, at));
    }

    void subtractRow(int row, double factor, int source) {
        for (int at = 0; at < width; ++at) (*this)(row, at) -= factor * (*this)(source, at);
    }
};

inline int projectNumber(const std::string& name) {
    int sum = 0;
    for (const char letter : name) sum += letter;
    return sum % 9;
}

#endif
