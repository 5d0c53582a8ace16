// The protocol of the statement, ready to use. This file is added to every submission.
// Il protocollo del testo, pronto all'uso. Questo file viene aggiunto a ogni consegna.
#ifndef PAGELLA_H
#define PAGELLA_H

#include <iostream>
#include <string>
#include <vector>

namespace pagella {

using Words = std::vector<std::string>;

// Reads the next line. False at END.
inline bool readLine(std::string& line) {
    if (!std::getline(std::cin, line)) return false;
    if (!line.empty() && line.back() == '\r') line.pop_back();
    return line != "END";
}

// Reads the words of the next line that has some. False at END.
inline bool readWords(Words& words) {
    words.clear();
    for (std::string line; words.empty() && readLine(line);) {
        for (std::size_t end = 0, start; (start = line.find_first_not_of(' ', end)) != line.npos;) {
            end = line.find(' ', start);
            words.push_back(line.substr(start, end - start));
        }
    }
    return !words.empty();
}

// Your side of a match.
class Player {
public:
    virtual ~Player() = default;
    // GAME 1 or GAME 2: a new game begins, and you have that seat.
    virtual void newGame(int seat) = 0;
    // Any line of the game itself.
    virtual void hear(const Words& words) = 0;
    // MOVE: return your move, without a newline.
    virtual std::string move() = 0;
};

// Answers the lines that follow NUMBER.
inline void answerNames(int (*projectNumber)(const std::string&)) {
    for (std::string name; readLine(name);) std::cout << projectNumber(name) << '\n';
}

// Answers the lines that follow PLAY.
inline void play(Player& player) {
    for (Words words; readWords(words);) {
        if (words[0] == "GAME") {
            player.newGame(std::stoi(words[1]));
        } else if (words[0] == "MOVE") {
            std::cout << player.move() << std::endl;
        } else if (words[0] != "RESULT") {
            player.hear(words);
        }
    }
}

// Reads the first line and does what it asks. `followRules` reads the lines that follow RULES.
inline int run(int (*projectNumber)(const std::string&), void (*followRules)(), Player& player) {
    std::string mode;
    readLine(mode);
    if (mode == "NUMBER") {
        answerNames(projectNumber);
    } else if (mode == "RULES") {
        followRules();
    } else if (mode == "PLAY") {
        play(player);
    } else {
        std::cerr << "The first line must be NUMBER, RULES or PLAY.\n";
        return 1;
    }
    return 0;
}

}  // namespace pagella

#endif
