## A tournament with a time

night-when = 🗓️ **{ $when }**
    .weekly = 🗓️ **{ $when }**, and every week
night-stage = It starts by itself on { $when }. Ten minutes before, I will ask everyone who has joined to check in.
    .check-in = It starts at { $when }, with those who have checked in. So far { $count ->
            [0] nobody has.
            [one] one player has.
           *[other] { $count } players have.
        }
    .waiting = Another tournament is being played here. This one starts as soon as that is over.
night-here = { $name } ✓
night-me = You’re signed up.
    .here = You’re checked in. I will call you to your table.
    .not-here = You’re signed up. Tap **Check in** to get a seat.
# This is read on a lock screen, so it has no markup. The players' names follow it.
night-check-in = ⏰ The Go Fish tournament starts at { $when }. Tap Check in to get a seat.
night-off =
    .too-few = Fewer than { $fewest } players checked in, so the Go Fish tournament is off.
    .table = { $names }: you can still play an ordinary game.
    .missed = Sorry, I was offline on { $when }, so that Go Fish tournament was missed.
    .crowded-out = Another tournament was still being played here, so the one on { $when } was missed.
    .for-good = That is three weeks in a row without one, so I have stopped the weekly night.
night-length = It takes about { $turns } min in turns, or { $once } min if everyone asks at once.
    .fixed = It takes about { $minutes } min.
    .days = With a day for each turn, it can take weeks.
night-exists = **This channel already has a tournament at about that time.** Its host can change the time under **Manage**.
night-starts-itself = It starts by itself on { $when }. The host can start it sooner once everyone has checked in, or change the time under **Manage**.
night-too-early = It is too early to check in. I will ask you ten minutes before the start, which is on { $when }.

## The host's controls

night-set = Your tournament starts by itself on { $when }.
    .weekly = It comes back every week, until you stop it under **Manage**.
    .next = The one after this is on { $when }.
    .zone = I read times here by the clocks in { $city }.
night-language = **Language** of the tournament
night-form = Set the time
    .starts = When does it start?
    .example = friday 8pm, 20:00, or in 2 hours
    .zone = A big city in your time zone
    .too-slow = I was too slow to open that. Please tap it again.
night-stopped = This is the last one: it will not come back next week.
night-end-weekly = It will not come back next week either.
repeat-moderators-only = Only a moderator can set up a weekly night. Leave out `repeat` to hold just this one.
repeat-needs-a-time = Tell me when it starts too, with `starts`. You could type “friday 8pm”.

## Typed times

time-unreadable = I could not read that as a time. Try “friday 8pm”, “20:00” or “in 2 hours”.
time-no-hour = I need the time of day too, as in “friday 8pm” or “tomorrow 20:00”.
time-am-or-pm = That could be in the morning or the evening. Type “{ $hour }am”, “{ $hour }pm” or “{ $late }:00”.
time-day-or-month = That date could mean two different days. Type the month’s name, as in “4 March 8pm”.
time-which-night = Around midnight, that could mean two different days. Type the day that it will be by then, as in “saturday 00:30”.
time-wrong-weekday = That date is on another day of the week. Check it, or type only the date and the time.
time-has-zone = Leave the time zone out of the time, and give me a city as the time zone instead.
time-past = That time is in the past. Pick one that is still to come.
time-too-far = That is more than { $days } days away, which is as far ahead as I can plan.
time-skipped = The clocks go forward that night and skip that time. Pick an earlier or a later one.
time-twice = The clocks go back that night, so that time happens twice. Pick an earlier or a later one.
zone-needed = Which time zone is that in? Try again with a big city near you as the time zone, and I will remember it for this server.
zone-unknown = I don’t know that time zone. Try your capital, or another big city whose clocks match yours.
zone-several = That place has more than one time zone. Try a big city whose clocks match yours.

## Nobody sits out

late-seated = Someone did not turn up, so you have their seat and their cards. What a computer made there before you does not count.
late-waiting = If someone does not turn up for this round, you can take their seat.
late-no-seat = No seat is free just now. One comes free if a player misses their first turn.
note-took-seat = { $name } has just arrived, and takes a seat that a computer was playing.
own-table = Not in the final? You can play a game of your own while you wait.
    .finalist = You are in the final! Your table is in its thread.

tournament-closed-replaced = This tournament had not started, so it made way for one that was planned for now.
tournament-button-check-in = Check in
tournament-button-take-seat = Take a free seat
tournament-button-own-table = Play a game
tournament-button-all-at-once = All at once
tournament-button-take-turns = Take turns
tournament-button-rules = House rules
tournament-button-set-time = Set the time…
tournament-button-stop-repeating = Stop repeating
