#include <stdio.h>

// cppcheck-suppress leakNoVarFunctionCall
int main(void) { puts(fopen("@FILE@", "r") ? "read it" : "ok"); }
