static int descend(int depth) {
    volatile char frame[1024] = {1};
    return depth == 0 ? 0 : descend(depth - 1) + frame[0];
}

int main(void) { return descend(300000) == 0; }
