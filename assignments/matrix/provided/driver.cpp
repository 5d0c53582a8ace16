// Runs the statement's commands on your class. This file is added to every submission.
// Esegue i comandi del testo sulla tua classe. Questo file viene aggiunto a ogni consegna.
#include <cstdio>
#include <cstdlib>
#include <iostream>
#include <stdexcept>
#include <string>

#include "matrix.h"
#include "pagella.h"

int projectNumber(const std::string& name);

// Inside a template, code for a member that the class lacks is left out, so the rest still runs.
#define IF_PRESENT(member, ...)                                     \
    if constexpr (requires { __VA_ARGS__; }) {                      \
        __VA_ARGS__;                                                \
    } else {                                                        \
        std::printf("MISSING %s\n", member);                        \
    }

namespace pagella {

template <class Matrix>
class Driver {
public:
    void carryOut(const Words& words) {
        try {
            if (words[0].size() == 1) {
                apply(words);
            } else {
                command(words);
            }
        } catch (const std::invalid_argument&) {
            std::puts("ERROR DIMENSIONS");
        } catch (const std::out_of_range&) {
            std::puts("ERROR INDEX");
        } catch (const std::domain_error&) {
            std::puts("ERROR SINGULAR");
        }
        std::fflush(stdout);
    }

private:
    Matrix* variables[26] = {};

    Matrix*& named(const std::string& name) { return variables[name[0] - 'A']; }

    static void replace(Matrix*& variable, Matrix* value) {
        delete variable;
        variable = value;
    }

    static void print(Matrix& matrix) {
        const int rows = matrix.rows(), columns = matrix.columns();
        std::printf("MATRIX %d %d\n", rows, columns);
        for (int at = 0; at < rows * columns; ++at) {
            const double element = matrix(at / columns, at % columns);
            std::printf("%.12g%c", element, (at + 1) % columns ? ' ' : '\n');
        }
    }

    static void print(Matrix&& matrix) { print(matrix); }

    static void print(const Matrix& matrix) { print(const_cast<Matrix&>(matrix)); }

    void command(const Words& words) {
        const std::string& verb = words[0];
        const auto whole = [&](int at) { return std::atoi(words[at].c_str()); };
        Matrix*& a = named(words[1]);
        if (verb == "NEW" || verb == "LOAD") {
            replace(a, new Matrix(whole(2), whole(3)));
            for (int at = 0; at + 4 < static_cast<int>(words.size()); ++at) {
                (*a)(at / whole(3), at % whole(3)) = std::atof(words[at + 4].c_str());
            }
        } else if (verb == "SET") {
            (*a)(whole(2), whole(3)) = std::atof(words[4].c_str());
        } else if (verb == "GET") {
            std::printf("%.12g\n", static_cast<double>((*a)(whole(2), whole(3))));
        } else if (verb == "PRINT") {
            print(*a);
        } else if (verb == "DROP") {
            replace(a, nullptr);
        } else if (verb == "COPY") {
            Matrix& b = *named(words[2]);
            IF_PRESENT("copy constructor", replace(a, new Matrix(b)))
        } else if (verb == "TRANSPOSE") {
            IF_PRESENT("transpose()", print(a->transpose()))
        } else if (verb == "INVERSE") {
            IF_PRESENT("inverse()", print(a->inverse()))
        }
    }

    void apply(const Words& words) {
        const std::string& sign = words[1];
        Matrix& a = *named(words[0]);
        Matrix& b = *named(words[2]);
        if (words.size() == 5) {
            Matrix& c = *named(words[4]);
            IF_PRESENT("operator= that returns matrix&", a = b = c)
        } else if (sign == "=") {
            IF_PRESENT("operator=", a = b)
        } else if (sign == "+") {
            IF_PRESENT("operator+", print(a + b))
        } else if (sign == "-") {
            IF_PRESENT("operator-", print(a - b))
        } else if (sign == "*") {
            IF_PRESENT("operator*", print(a * b))
        } else if (sign == "+=") {
            IF_PRESENT("operator+=", a += b)
        } else if (sign == "-=") {
            IF_PRESENT("operator-=", a -= b)
        }
    }
};

}  // namespace pagella

int main() {
    std::string mode;
    pagella::readLine(mode);
    if (mode == "NUMBER") {
        pagella::answerNames(projectNumber);
        return 0;
    }
    static pagella::Driver<::matrix> driver;
    for (pagella::Words words; pagella::readWords(words);) driver.carryOut(words);
    return 0;
}
