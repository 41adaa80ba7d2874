## Preferences and privacy

preferences-title = ### Your preferences
preference-calls = **Ping me** for my turn, a result or an invitation
    .short = When to ping you
calls-when-away = When I’m not looking
    .about = Only if you have not tapped for a while.
calls-every-turn = Every turn
    .about = As soon as it is your turn.
calls-never = Never
    .about = Not even when your time is running out.
preference-language = **Language** of the messages that only you see
    .automatic = Automatic
preference-text-only =
    {""}**Text only**
    -# No pictures in the messages that only you see.
preference-four-colour =
    {""}**Four-colour deck**
    -# Green clubs and blue diamonds.
preference-coach =
    {""}**Coach**
    -# Get hints in practice, in reviews, and at tables that allow them.
preference-alerts =
    {""}**Tell me when a table opens**
    -# In this server or chat only, and at most once an hour.
alerts-on = I will ping you when a table opens here, at most once an hour.
alerts-off = I will no longer ping you when a table opens here.
preference-hidden =
    {""}**Hide me**
    -# Stay off leaderboards, and keep your stats to yourself.
privacy =
    ### Your data
    {""}**What is kept:** your Discord id, your latest name in each server or group chat where you have played, the games you played (where, when, the cards and every move), your tournaments, any champion’s role that you hold or chose, your scores, your daily puzzles (when and where you played them) and your preferences.
    {""}**What is not:** your messages, or anything else about you. I cannot read them, and only count those below a table, to keep it in sight.
    {""}**How long:** until you erase it. A server’s data goes 30 days after it removes me. In a group chat, or a server that I have not joined, it goes after 180 days without a game.
download-ready = Here is what is kept about you. Other people’s cards are left out, but a game’s review shows them.
download-part = Here is part { $part } of what is kept about you. More follows.
download-last = Here is part { $part }, the last. Other people’s cards are left out, but a game’s review shows them.
download-ask = seat { $seat } for { $wanted }
download-empty = Nothing is kept about you, so there is nothing to download.
download-too-often = You have only just asked for a copy. Try again in a minute.
too-long = That is too long. The most here is { $most } characters.
erase-confirm = Erase your id, name, scores and preferences everywhere? You will leave any game you are in. Other people keep their scores, and see you as an unnamed player. Messages already posted stay in their channels. If you were removed from a table, a tournament or a leaderboard, that still holds. **This cannot be undone.**
erase-done = Your data is erased. If you play again, you start afresh.

## Server settings

admin-title =
    ### Server settings
    -# New tables start with these. A host can still change their own table.
admin-rules = **Rules** · { $game }
admin-pace = **How fast computers play**
    .short = How fast computers play
pace-brisk = Fast
pace-steady = Normal
pace-slow = Slow
admin-threads =
    {""}**Tables in threads**
    -# Each table opens in a thread, and leaves one line in the channel.
admin-language = **Language** of tables, and of players whose Discord is in English
    .automatic = Automatic
admin-role = **Role to ping** when a table opens, at most every ten minutes
    .short = No role
admin-season =
    {""}**Season { $season }**
    -# A new season starts the leaderboards afresh.
season-confirm = End season { $season } and start season { $next }? The leaderboards and ratings start again from nothing. You can still look up season { $season } and all-time scores.
role-everyone = I will not ping everyone. Make a role for those who want to play, and choose that.
role-not-mentionable = Saved, but { $role } will not be notified until you turn on “Allow anyone to @mention this role” in its settings.
needs-a-moderator = You need the Manage Messages or Manage Server permission for that.
needs-manage-server = You need the Manage Server permission for that.
