## Moderating

kicked =
    { $phase ->
        [lobby] { $name } is off this table.
       *[play] { $name } is off this table, and a computer has the seat.
    }
kick-gives-up = Remove { $name }? You are behind, so that counts as giving up, and you cannot win this game.
kick-kept = Nobody was removed.
kicked-computer = Only people can be removed that way. Before the game, the host can remove a computer under **Computers**.
brought-down = The table is on its way to the bottom of the chat.
end-confirm =
    { $phase ->
        [lobby] Close this table?
        [practice] End your practice game? It will not be scored.
       *[play] End this game for everyone? Finished games stay on the leaderboard.
    }
end-decided = Nobody can catch the leader now, so this game will count as it stands.
end-forfeited = Someone gave up while behind, so this game will count as a win for the leader.
end-gives-up = You are behind, so this game will count as a loss for you.
end-gives-up-match = You are behind in the match, so if you end it, the leader wins it.
end-done =
    { $phase ->
        [practice] Your practice game is over.
       *[play] The table is closed.
    }
end-kept = The table stays open.

## What to do instead. Each comes after a refusal, with a button under it.

way-newer-table = A new table is open here.
way-join = Tap **Join** to take a seat.
way-wait = You can watch this game, and play in the next one.
way-computer = The host can make room for you by removing a computer.
way-parent = You can open a second table in { $channel }.
button-watch = Watch
button-second-table = Play at a second table

## Refusals

refused-table-size = The game needs two to six players. Wait for a friend, or add a computer.
refused-no-such-dealer = The dealer must be at the table.
refused-not-a-deck = The deck must have all 52 cards.
refused-no-such-rule = There is no such house rule.
refused-deal-all-with-two = Dealing every card needs three or more players: with two, whoever starts always wins.
refused-deal-all-with-pairs = Pairs cannot go with dealing every card: most of the pairs would be made before anyone asked.
refused-deal-all-with-early = Ending early cannot go with dealing every card: with no pile, the game would be over at once.
refused-first-out-in-match = A match counts the cards that you lay down, so it cannot go with “First out wins”. Choose one or the other.
refused-at-once-with-pass-to-asked = “All at once” has no turns, so it cannot go with passing the turn to the player you asked.
refused-at-once-with-book-turn = Nobody goes again in “All at once”, so it cannot go with “Reward a good draw”.
refused-deal-over = This game is over. Tap **Next deal** for the next one in the match.
refused-not-your-turn = It is not your turn: { $turn } is asking.
refused-asked-self = You cannot ask yourself. Choose another player.
refused-target-not-seated = That person is not playing at this table. Ask someone who is.
refused-target-has-no-cards = { $target } has no cards. Ask someone else.
refused-rank-booked = All the { $ranks } are already laid down. Ask for something else.
refused-rank-not-held = You hold no { $ranks }. You can only ask for something that you have.
refused-suit-needed = Here you ask for one exact card. Choose which.
refused-suit-not-allowed = Here you ask for all the { $ranks }, not for one card.
refused-card-held = You hold { $wanted } yourself. Ask for a card that you need.
refused-card-laid = { $wanted } is already laid down. Ask for another card.
refused-no-such-card = There is no such card.
refused-other-game = A different game is being played here.
refused-no-table = There is no game here. Open one with `/gofish start`, or play alone with `/gofish practice`.
    .buttons = There is no game here.
refused-table-closed = That game is over.
refused-table-exists = This channel already has a table.
refused-table-full = This table is full: six is the most that can play.
refused-already-seated = You already have a seat at this table.
refused-already-dealt = The cards have already been dealt.
refused-not-dealt = The cards have not been dealt yet. { $host } taps **Deal** when everyone is in.
refused-not-seated = You are not playing at this table.
refused-barred = You were removed from this table, and cannot play at it again.
refused-away = A computer is playing your seat. You can take it back.
# Above a hand that goes on to say that the table is paused, or that a computer has the seat.
refused-see-below = That did not go through.
refused-already-left = You have already left this table.
refused-already-here = You are already in the game.
refused-stale = That was for an earlier move, so nothing was played. Here are your cards now.
refused-too-many-plans = You have already planned three questions, which is the most.
refused-not-your-button = That button belongs to another player or another table.
refused-seat-taken = Someone else has just taken that seat.
refused-host-only = Only the host, { $host }, can do that.
refused-host-or-moderator-only = Only the host, { $host }, or a moderator can do that.
refused-host-idle = Only the host, { $host }, can do that. But nothing has happened for a while, so you can take over. Everyone will see that you did.
refused-host-active = { $host } is still the host, and you cannot take over right now.
refused-too-many-tables = You are the host of { $most } open tables, which is the most for one person. Finish or close one first.
host-claimed =
    You are now the host. { $phase ->
        [lobby] Tap **Deal** when everyone is in.
       *[play] You can remove a player or end the game.
    }
refused-kicked-self = You cannot remove yourself, but you can leave.
refused-not-at-table = That person is not at this table.
refused-no-computer = There is no such computer player at this table.
refused-still-in-play = That game is not over, so its cards stay hidden.
host-claimable = If they do nothing until { $when }, any player can take over as host.
unknown-rank =
    { $deck ->
        [families] I cannot tell which family “{ $text }” is. Try a name such as `Crab` or `Mama Otter`.
        [creatures] I cannot tell which creature “{ $text }” is. Try a name such as `Crab`, or its emoji.
       *[cards] I cannot tell which card “{ $text }” is. Try `2` to `10`, `J`, `Q`, `K` or `A`, or a word such as `sevens`.
    }
unknown-suit =
    { $deck ->
        [families] I cannot tell which family member “{ $text }” is. Try `Papa`, `Mama`, `Brother` or `Sister`.
       *[cards] I cannot tell which suit “{ $text }” is. Try `spades`, `hearts`, `diamonds` or `clubs`.
    }
did-you-mean = I could not read that, so nothing was asked. Did you mean **{ $wanted }**?
    .button = Did you mean { $wanted }?
    .from = I could not read that, so nothing was asked. Did you mean **{ $wanted }**, from { $name }?
which-rank = “{ $text }” means different things in the languages spoken here, so nothing was asked. Did you mean one of these?
two-cards = “{ $first }” and “{ $second }” name different cards. Ask for one.
needs-a-server = That only works in a server or a group chat. Here you can play against computers.
needs-permissions = To run a table here, I need **{ $missing }**. Ask a moderator, or try another channel.
permission-view-channel = View Channel
permission-send-messages = Send Messages
permission-send-messages-in-threads = Send Messages in Threads
permission-create-public-threads = Create Public Threads
permission-attach-files = Attach Files
thread-locked = This thread is locked, so I cannot run a table in it. Ask a moderator to unlock it.
unknown-control = I do not know that button, so nothing has changed. `/gofish hand` shows how things stand.
    .buttons = I do not know that button, so nothing has changed. **My hand** shows how things stand.
unknown-command = I could not run that command, so nothing has changed. Restart Discord to refresh its commands, and try again.
too-fast = That was too fast for me, so it was not done. Try again in a moment.
restarting = I am restarting, so that was not done. Your game is safe: try again in a moment.
table-unreadable = I can no longer read this table’s saved game, so it cannot go on.
storage-trouble =
    { $what ->
        [move] That move was not made
       *[other] That was not done
    }: { $trouble ->
        [full] my disk is full
        [locked] my database is locked
        [damaged] my database is damaged
       *[other] I cannot reach my database
    }. Try again in a moment, and tell whoever runs this bot if it lasts.
storage-unconfirmed = My connection to the database broke while I was saving that, so I cannot tell whether it was done. In a moment, `/gofish hand` will show how things stand.
    .buttons = My connection to the database broke while I was saving that, so I cannot tell whether it was done. In a moment, **My hand** will show how things stand.
unexpected-error = Something went wrong on my side. `/gofish hand` shows how things stand.
    .buttons = Something went wrong on my side. **My hand** shows how things stand.
