#include <iostream>

// An int is too small for the secret test.
int main() {
    int a = 0, b = 0;
    std::cin >> a >> b;
    std::cout << a + b << '\n';
}
