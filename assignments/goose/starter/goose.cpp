// The game of the goose. / Il gioco dell'oca.
#include <string>

#include "pagella.h"

// Where a throw leads. / Dove porta un lancio.
class Board {};

// One player's piece. / La pedina di un giocatore.
class Piece {};

// Turns and the result. / I turni e il risultato.
class Game {};

// Your side of a match. / La tua parte in un incontro.
class Strategy : public pagella::Player {
public:
    void newGame(int /* seat */) override {}

    // {"DICE", "1", "3", "4"}
    void hear(const pagella::Words& /* words */) override {}

    // "7"
    std::string move() override { return ""; }
};

// The lines after RULES. / Le righe dopo RULES.
void followRules() {
    for (pagella::Words words; pagella::readWords(words);) {
        // {"PLAYERS", "3"}, {"3", "4"}, {"6", "1"}, ...
    }
}

int projectNumber(const std::string& /* name */) { return 0; }

int main() {
    Strategy player;
    return pagella::run(projectNumber, followRules, player);
}
