button-practice = Play a practice game
button-new-game = New game
button-play-again = Play again
button-give-up = New game
button-try-again = Try it again
button-next-level = Try { $level }
practice-title = 🎓 **Practice** · { $game } · { $level }
practice-goal =
    { $unit ->
        [pair] Two of a kind make a pair. **Make the most pairs to win.**
        [family] Each family has four cards. **Collect the most families to win.**
       *[book] Four of a kind make a book. **Make the most books to win.**
    }
    .pictures = 🦀 + 🦀 = ✨ **Most pairs wins!**
practice-wins = That’s { $count } wins against { $level }!
# These two are for players who can hardly read yet. The first stands alone, before a row of marks.
practice-you = You
practice-you-win = 🎉 You win! 🎉
practice-give-up = Drop this practice game and start a new one?
practice-in-progress = You have a practice game going already. Go back to it, or drop it and start the one you asked for?

## The tips of a first game. $name is the computer, and $who says whose move the tip is about.

guide = 💡 **Tip { $number } of { $total }:** { $tip }
guide-ask = Ask { $name } for a kind of card that you already have. Tap one below.
guide-catch =
    { $who ->
        [you] You asked for { $ranks }, so { $name } had to give you every one. Guess right, and you go again!
       *[other] { $name } asked for { $ranks }, so you had to hand yours over. Whoever guesses right goes again.
    }
guide-go-fish = { $name } had no { $ranks }, so you had to “go fish” and draw a card. That ends your turn, unless you draw what you asked for.
guide-book =
    { $who ->
        [you] You got all four { $ranks }. That’s a book! It leaves your hand, and scores you a point.
       *[other] { $name } got all four { $ranks }. That’s a book, and each book scores a point.
    }
guide-remember = { $name } asked for { $ranks }, so { $name } has one. Remember that, and ask when you have one too!
button-skip-tips = Skip tips

## Playing on from a moment of a finished game

replay-title = 🔁 **A second try** · it won’t be scored
replay-cast = This time, { $pairs }.
    .pair = { $new } plays for { $old }
replay-unscored = This was a second try, so it is not scored.
replay-in-progress = You have a practice game going already. Go back to it, or drop it to try this again?
