#include "@FILE@"

int main(void) {}
