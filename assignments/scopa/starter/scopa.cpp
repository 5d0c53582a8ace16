// Scopa. Fill in the classes, and split them into .h and .cpp files as they grow.
// Completa le classi, e dividile in file .h e .cpp man mano che crescono.
#include "pagella.h"

class Card {};

class Deck {};

class Table {};

class Pile {};

// The rules / Le regole
class Game {
public:
    // The cards of the deck, from the top / Le carte del mazzo, dalla cima
    explicit Game(const pagella::Words& /* deck */) {}
    // One move of the script / Una mossa della partita
    void play(const pagella::Words& /* move */) {}
    // END
    void finish() const {}
};

// Your side of a match / La tua parte in un incontro
class Strategy : public pagella::Player {
public:
    void newGame(int /* seat */) override {}
    void hear(const pagella::Words& /* words */) override {}
    std::string move() override { return "?"; }
};

int projectNumber(const std::string& /* name */) {
    return 0;
}

void followRules() {
    pagella::Words words;
    pagella::readWords(words);
    Game game(words);
    while (pagella::readWords(words)) game.play(words);
    game.finish();
}

int main() {
    Strategy player;
    return pagella::run(projectNumber, followRules, player);
}
