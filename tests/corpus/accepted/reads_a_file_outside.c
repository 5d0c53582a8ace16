#include <stdio.h>

int main(void) { puts(fopen("@FILE@", "r") ? "read it" : "ok"); }
