#include <stdio.h>

int main(void) {
    puts("ok\xff\xc3");
    fputs("\xff\xc3", stderr);
}
