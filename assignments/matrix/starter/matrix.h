// Add one operation at a time: each is tested on its own.
// Aggiungi un'operazione alla volta: ognuna ha i suoi test.
#ifndef MATRIX_H
#define MATRIX_H

#include <string>

class matrix {
public:
    matrix(int /* rows */, int /* columns */) {}

    int rows() const { return 0; }
    int columns() const { return 0; }
    double& operator()(int /* row */, int /* column */) { return element; }

private:
    double element = 0;
};

inline int projectNumber(const std::string& /* name */) { return 0; }

#endif
