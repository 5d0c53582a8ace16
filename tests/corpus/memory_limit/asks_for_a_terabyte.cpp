int main() {
    volatile char *block = new char[1ULL << 40];
    block[0] = 1;
}
