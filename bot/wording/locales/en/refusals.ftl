## Moderating

kicked =
    { $phase ->
        [lobby] { $name } is off this table.
       *[play] { $name } is off this table, and a computer has the seat.
    }
kick-gives-up = Remove { $name }? You are behind, so that counts as giving up, and you cannot then win.
kick-kept = Nobody was removed.
kicked-computer = A computer cannot be kicked. In the lobby, the host removes one under **Computers**.
brought-down = The table is on its way to the bottom of the chat.
end-confirm =
    { $phase ->
        [lobby] Close this table?
        [practice] End your practice game? It will not be scored.
       *[play] End this game for everyone? Finished deals stay on the leaderboard.
    }
end-decided = Nobody can catch the leader now, so this deal will count as it stands.
end-forfeited = Someone gave up while behind, so this deal will count as a win for the leader.
end-gives-up = You are behind, so this deal will count as a loss for you.
end-gives-up-match = You are behind in the match, so ending it gives it to the leader.
end-done =
    { $phase ->
        [practice] Your practice game is over. `/gofish practice` deals another.
       *[play] The table is closed.
    }
    .buttons =
        { $phase ->
            [practice] Your practice game is over.
           *[play] The table is closed.
        }
end-kept = The table stays open.

## Refusals

refused-table-size = Go Fish needs two to six players. Wait for a friend, or add a computer.
refused-no-such-dealer = The dealer must be at the table.
refused-not-a-deck = The deck must have all 52 cards.
refused-no-such-rule = There is no such house rule.
refused-deal-all-with-two = Dealing every card needs three or more players: with two, whoever starts always wins.
refused-deal-all-with-pairs = Pairs cannot go with dealing every card: most of the pairs would be made before anyone asked.
refused-deal-all-with-early = Ending early cannot go with dealing every card: with no pile, the deal would be over at once.
refused-first-out-in-match = “First out wins” cannot be played as a match, because a match is scored by what each player lays down. Choose one or the other.
refused-deal-over = This deal is over. Tap **Next deal** to go on.
refused-not-your-turn = It is not your turn: { $turn } is asking.
refused-asked-self = You cannot ask yourself. Choose another player.
refused-target-not-seated = That person is not playing at this table. Ask someone who is.
refused-target-has-no-cards = { $target } has no cards. Ask someone else.
refused-rank-booked =
    All the { $ranks } are already { $unit ->
        [book] in a book
       *[other] laid down
    }. Ask for something else.
refused-rank-not-held =
    You hold no { $ranks }, and you may only ask for a { $deck ->
        [families] family
        [creatures] creature
       *[cards] rank
    } that you hold.
refused-suit-needed = Here you ask for one exact card. Choose which.
refused-suit-not-allowed = Here you ask for all the { $ranks }, not for one card.
refused-card-held = You hold { $wanted } yourself. Ask for a card that you lack.
refused-card-laid = { $wanted } is already laid down. Ask for another card.
refused-no-table = There is no game here. Open one with `/gofish start`, or play alone with `/gofish practice`.
    .buttons = There is no game here.
refused-table-closed = That game is over. Open a new one with `/gofish start`.
    .buttons = That game is over. The button on its last message opens a new one.
refused-table-exists =
    This channel already has a table. { $phase ->
        [lobby] Tap **Join** on it
       *[play] Wait for that game to end
    }, or start yours somewhere else.
refused-table-full = This table is full: six is the most that can play.
refused-already-seated = You already have a seat at this table.
refused-already-dealt = The cards have already been dealt.
refused-not-dealt = The cards have not been dealt yet. { $host } taps **Deal** when everyone is in.
refused-not-seated =
    You are not playing at this table. { $phase ->
        [lobby] Tap **Join** to take a seat.
       *[play] You are welcome to watch, or to try `/gofish practice`.
    }
    .buttons =
        You are not playing at this table. { $phase ->
            [lobby] Tap **Join** to take a seat.
           *[play] You are welcome to watch, or to try a practice game under **Menu**.
        }
refused-barred = You were removed from this table, and cannot play at it again.
refused-away = A computer is playing your seat. Tap below to take it back.
refused-already-left = You have already left this table.
refused-already-here = You are already in the game. That button is for players who are away.
refused-stale = That was for an earlier move, so nothing was played. This is how things stand.
refused-not-your-button = That button belongs to another player or another table.
refused-seat-taken = Someone else has just taken that seat.
refused-host-only = Only the host, { $host }, can do that.
refused-host-or-moderator-only = Only the host, { $host }, or a moderator can do that.
refused-host-idle = Only the host, { $host }, can do that. Nothing has happened here for a while, so you may take over. Everyone will see that you did.
refused-host-active = { $host } is still the host: this table is not idle, or you cannot take over at it.
refused-too-many-tables = You are the host of { $most } open tables, which is the most for one person. Finish one, or close it with `/gofish end` in its channel.
    .buttons = You are the host of { $most } open tables, which is the most for one person. Finish or close one first.
host-claimed =
    { $phase ->
        [lobby] You are now the host. Tap **Deal** when everyone is in.
       *[play] You are now the host, and can use `/gofish kick` and `/gofish end`.
    }
    .buttons =
        { $phase ->
            [lobby] You are now the host. Tap **Deal** when everyone is in.
           *[play] You are now the host. Under **Menu**, you can remove a player or end the game.
        }
refused-kicked-self = You cannot remove yourself. Use `/gofish leave`.
    .buttons = You cannot remove yourself. You can leave under **Menu**.
refused-not-at-table = That person is not at this table.
refused-no-computer = There is no such computer player at this table.
refused-still-in-play = That deal is not over, so its cards stay hidden.
host-claimable = If they stay idle, any player can take over as host at { $when }.
unknown-rank =
    { $deck ->
        [families] I cannot read “{ $text }” as one family. Try a name such as `Crab` or `Mama Otter`.
        [creatures] I cannot read “{ $text }” as one creature. Try a name such as `Crab`, or its emoji.
       *[cards] I cannot read “{ $text }” as one rank. Try `2` to `10`, `J`, `Q`, `K` or `A`, or a word such as `sevens`.
    }
unknown-suit =
    { $deck ->
        [families] I cannot read “{ $text }” as a family member. Try `Papa`, `Mama`, `Brother` or `Sister`.
       *[cards] I cannot read “{ $text }” as a suit. Try `spades`, `hearts`, `diamonds` or `clubs`.
    }
did-you-mean = I could not read that, so nothing was asked. Did you mean **{ $wanted }**?
    .button = Did you mean { $wanted }?
    .from = I could not read that, so nothing was asked. Did you mean **{ $wanted }**, from { $name }?
which-rank = “{ $text }” means different things in the languages spoken here, so nothing was asked. Did you mean one of these?
two-cards = “{ $first }” and “{ $second }” name different cards. Ask for one.
needs-a-server = That works in a server or a group chat. Here you can play `/gofish practice`.
needs-permissions =
    I cannot run a table here without { $count ->
        [1] this permission
       *[other] these permissions
    }: **{ $missing }**. Ask a moderator, or try another channel.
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
table-unreadable = This table’s record is damaged, so it cannot go on. `/gofish start` opens a new one.
    .buttons = This table’s record is damaged, so it cannot go on. Whoever has the app can start a new one.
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
