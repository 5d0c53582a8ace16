number-title = Project number
number-text = The ASCII codes of a name, written as “Nome Cognome”, add up to a number. Its remainder by 9 picks the project.
number-go = Add it up
number-corrected = It is added up as “{ $name }”: no accents, and one capital a word.
number-result = { $name } has project { $number }.
number-codes = Each character and its ASCII code
number-sum = They add up to { $sum }, and { $sum } mod 9 = { $number }.
number-incomplete = This is one word. Both the given name and the surname count.
number-this = This is project { $number }
number-another = Try another name
number-routed = You can hand this one in only with a partner whose project it is.
number-not-yours = Your name gives another project.
number-go-to-own = Go to yours
number-none = Your name is not in Latin letters, so you may take any project.
number-others = Other projects, open to you with a partner
number-wrong = The function for the project number is wrong or missing, and without it the project earns nothing.

extra-title = Bonus tests
extra-text = These public tests cost no grade. Each group earns its best step once every other test passes. In a match, a draw is half a win.
extra-group = Group
extra-at-least = Score, at least
extra-note = From the bonus tests below, once every other test passes.
extra-withheld = Withheld
extra-next-step = { $percent }% would earn +{ $points }.

match-against = { $opponent ->
    [random] Against the random opponent, in seat { $seat }.
    [simple] Against the simple opponent, in seat { $seat }.
   *[strong] Against the strong opponent, in seat { $seat }.
}
match-score = Won { $won }, drew { $drawn }, lost { $lost }
match-game = Game { $number }, move by move
match-printed = The program printed
match-read = The program read
reason-illegal-move = In game { $game }, “{ $answer }” is not a legal move: { $why }
reason-no-answer = In game { $game }, the program did not answer MOVE. Print one whole line, and flush it before reading on.
reason-left-match = In game { $game }, the program ended instead of answering MOVE with a whole line.
