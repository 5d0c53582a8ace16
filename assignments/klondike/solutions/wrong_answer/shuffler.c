// A fair shuffle. About one deal in five cannot be won.
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main(void) {
    srand((unsigned)time(NULL));
    int deck[52] = {0};
    for (int card = 0; card < 52; card++) {
        int place = rand() % (card + 1);
        deck[card] = deck[place];
        deck[place] = card;
    }
    const int *next = deck;
    for (int row = 0; row < 8; row++) {
        for (int left = row ? row : 24; left > 0; left--, next++) {
            printf("%c%c%c", "A23456789TJQK"[*next / 4], "CDHS"[*next % 4], left > 1 ? ' ' : '\n');
        }
    }
    return 0;
}
