"""The database's tables. A change here needs a migration.

A ``guild_id`` is a ``Location.community_id``, so a negative one is a group chat.
"""

from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    Column,
    Date,
    Double,
    ForeignKey,
    ForeignKeyConstraint,
    Index,
    Integer,
    MetaData,
    Table,
    Text,
    false,
    text,
    true,
)
from sqlalchemy.schema import SchemaItem

metadata = MetaData(
    naming_convention={
        "pk": "pk_%(table_name)s",
        "fk": "fk_%(table_name)s_%(referred_table_name)s",
        "uq": "uq_%(table_name)s_%(column_0_name)s",
        "ix": "ix_%(table_name)s_%(column_0_name)s",
    }
)


def _table_id() -> Column[int]:
    owner = ForeignKey("tables.id", ondelete="CASCADE")
    return Column("table_id", BigInteger, owner, primary_key=True, autoincrement=False)


def _tournament_id() -> Column[int]:
    owner = ForeignKey("tournaments.id", ondelete="CASCADE")
    return Column("tournament_id", BigInteger, owner, primary_key=True, autoincrement=False)


def _of_a_deal() -> tuple[Column[int], Column[int], ForeignKeyConstraint]:
    return (
        Column("table_id", BigInteger, primary_key=True),
        Column("deal", Integer, primary_key=True),
        ForeignKeyConstraint(
            ["table_id", "deal"], ["deals.table_id", "deals.number"], ondelete="CASCADE"
        ),
    )


def _options() -> tuple[SchemaItem, ...]:
    return (
        Column("rules", JSON, nullable=False),
        Column("families", Boolean, nullable=False),
        Column("play_to", Integer),
        Column("turn_time", Integer),
        Column("coach", Boolean, nullable=False),
        Column("pace", Double, nullable=False),
    )


_OPEN = text("closed IS NULL")
_HOLDS_CHANNEL = text("closed IS NULL AND NOT upcoming")

tables = Table(
    "tables",
    metadata,
    Column("id", BigInteger, primary_key=True, autoincrement=False),
    Column("guild_id", BigInteger, index=True),
    Column("channel_id", BigInteger),
    Column("locale", Text, nullable=False),
    *_options(),
    Column("rematch_of", BigInteger, index=True),
    Column("calls_role", BigInteger),
    Column("pause", Text),
    Column("closed", Text),
    Column("covered", Boolean, nullable=False),
    Column("warned", Boolean, nullable=False),
    Column("version", Integer, nullable=False),
    Column("repost_version", Integer, nullable=False),
    Column("ping_version", Integer, nullable=False),
    Column("updated_at", Double, nullable=False),
    Column("waiting_since", Double, nullable=False),
    Column("wake_at", Double, index=True),
    Column("has_bot", Boolean, nullable=False, server_default=true()),
    Column("parent_id", BigInteger),
    Column("copied_asks", Integer),
    Column("tournament_id", BigInteger),
    Column("game", Text, nullable=False, server_default="gofish"),
    Column("admin_language", Text),
    Column("host_language", Text),
    Column("guided", Boolean, nullable=False, server_default=false()),
    Column("earlier_wins", Integer, nullable=False, server_default="0"),
    Column("host_away", Boolean, nullable=False, server_default=false()),
    Index("one_open_table", "channel_id", unique=True, sqlite_where=_OPEN, postgresql_where=_OPEN),
)

seats = Table(
    "seats",
    metadata,
    _table_id(),
    Column("seat", Integer, primary_key=True),
    Column("name", Text, nullable=False),
    Column("user_id", BigInteger, index=True),
    Column("level", Text),
    Column("host", Boolean, nullable=False),
    Column("presence", Text, nullable=False),
    Column("timeouts", Integer, nullable=False),
)

barred = Table("barred", metadata, _table_id(), Column("user_id", BigInteger, primary_key=True))

invited = Table(
    "invited", metadata, _table_id(), Column("user_id", BigInteger, primary_key=True, index=True)
)

friends = Table(
    "friends", metadata, _table_id(), Column("user_id", BigInteger, nullable=False, index=True)
)

waiting = Table(
    "waiting",
    metadata,
    _table_id(),
    Column("user_id", BigInteger, primary_key=True, index=True),
    Column("number", Integer, nullable=False),
    Column("name", Text, nullable=False),
    Column("channel_id", BigInteger, nullable=False, index=True),
)

notes = Table(
    "notes",
    metadata,
    _table_id(),
    Column("number", Integer, primary_key=True),
    Column("version", Integer, nullable=False),
    Column("what", Text, nullable=False),
    Column("seat", Integer),
)

deals = Table(
    "deals",
    metadata,
    _table_id(),
    Column("number", Integer, primary_key=True),
    Column("version", Integer, nullable=False),
    Column("rules", JSON, nullable=False),
    Column("players", Integer, nullable=False),
    Column("dealer", Integer, nullable=False),
    Column("deck", Text, nullable=False),
    Column("gestures", Text),  # As JSON: each seat's current one, in a game that has them.
)

asks = Table(
    "asks",
    metadata,
    *_of_a_deal(),
    Column("number", Integer, primary_key=True),
    Column("version", Integer, nullable=False),
    Column("seat", Integer, nullable=False),
    Column("target", Integer, nullable=False),
    Column("rank", Integer, nullable=False),
    Column("suit", Integer),
    Column("by_computer", Boolean, nullable=False),
    Column("interaction_id", BigInteger, unique=True),
    Column("planned_at", Integer),
)

plans = Table(
    "plans",
    metadata,
    *_of_a_deal(),
    Column("number", Integer, primary_key=True),
    Column("seat", Integer, nullable=False),
    Column("target", Integer, nullable=False),
    Column("rank", Integer, nullable=False),
    Column("suit", Integer),
    Column("interaction_id", BigInteger, nullable=False),
    Column("planned_at", Integer, nullable=False),
    Column("dropped", Text),
)

results = Table(
    "results",
    metadata,
    *_of_a_deal(),
    Column("seat", Integer, primary_key=True),
    Column("name", Text, nullable=False),
    Column("user_id", BigInteger),
    Column("level", Text),
    Column("guild_id", BigInteger),
    Column("board", Text, nullable=False),  # Empty for a deal that is not scored.
    Column("books", Integer, nullable=False),
    Column("won", Boolean, nullable=False),
    Column("asks", Integer, nullable=False),
    Column("catches", Integer, nullable=False),
    Column("lucky_draws", Integer, nullable=False),
    Column("match_won", Boolean),
    Column("forfeited", Boolean, nullable=False),
    Column("season", Integer, nullable=False),
    # Ratings depend on the order in which a server's deals were scored.
    Column("serial", Integer, nullable=False),
    Column("finished_at", Double, nullable=False),
    Column("rating_before", Integer),
    Column("rating_after", Integer),
    Column("place_before", Integer),
    Column("place_after", Integer),
    # Unlike "books", it counts a stand-in's too. A deal that was cut short lacks it, as do
    # rows from before format 0007.
    Column("books_laid", Integer),
    Column("kicked", Boolean, nullable=False, server_default=false()),
    Column("cut_short", Boolean, nullable=False, server_default=false()),
    Index("results_of_a_person", "user_id", "guild_id", "board", "serial"),
    Index("results_of_a_server", "guild_id", "serial"),
)

totals = Table(
    "totals",
    metadata,
    Column("guild_id", BigInteger, primary_key=True),
    Column("board", Text, primary_key=True),
    Column("span", Text, primary_key=True),
    Column("user_id", BigInteger, primary_key=True, index=True),
    Column("books", Integer, nullable=False),
    Column("wins", Integer, nullable=False),
    Column("deals", Integer, nullable=False),
    Column("mu", Double),
    Column("sigma", Double),
    sqlite_with_rowid=False,  # Stores each board's rows next to each other.
)

guilds = Table(
    "guilds",
    metadata,
    Column("id", BigInteger, primary_key=True, autoincrement=False),
    *_options(),
    Column("role_id", BigInteger),
    Column("role_called_at", Double),
    Column("season", Integer, nullable=False),
    Column("removed_at", Double),
    Column("threads", Boolean, nullable=False, server_default=false()),
    Column("played_without_bot_at", Double),
    Column("language", Text),
)

preferences = Table(
    "preferences",
    metadata,
    Column("user_id", BigInteger, primary_key=True, autoincrement=False),
    Column("text_only", Boolean, nullable=False),
    Column("four_colour", Boolean, nullable=False),
    Column("coach", Boolean, nullable=False),
    Column("hidden", Boolean, nullable=False),
    Column("calls", Text, nullable=False),
    Column("language", Text),
)

puzzles = Table(
    "puzzles",
    metadata,
    Column("user_id", BigInteger, primary_key=True),
    Column("day", Date, primary_key=True),
    Column("misses", Integer, nullable=False),
    Column("solved", Boolean, nullable=False),
    Column("opened_at", Double),
    Column("seen_at", Double),
)

puzzle_players = Table(
    "puzzle_players",
    metadata,
    Column("guild_id", BigInteger, primary_key=True),
    Column("day", Date, primary_key=True),
    Column("user_id", BigInteger, primary_key=True, index=True),
    Column("name", Text, nullable=False),
)

daily_posts = Table(
    "daily_posts",
    metadata,
    Column("guild_id", BigInteger, primary_key=True, autoincrement=False),
    Column("channel_id", BigInteger, index=True),
    Column("locale", Text, nullable=False),
    Column("played_on", Date, nullable=False),
    Column("tried_on", Date),
    Column("refused", Boolean, nullable=False),
)

alerts = Table(
    "alerts",
    metadata,
    Column("guild_id", BigInteger, primary_key=True),
    Column("user_id", BigInteger, primary_key=True, index=True),
    Column("channel_id", BigInteger, nullable=False),
    Column("told_at", Double, nullable=False),
)

members = Table(
    "members",
    metadata,
    Column("guild_id", BigInteger, primary_key=True),
    Column("user_id", BigInteger, primary_key=True, index=True),
    Column("name", Text, nullable=False),
    Column("unlisted", Boolean, nullable=False),
    Index("unlisted_members", "guild_id", "unlisted"),
)

posts = Table(
    "posts",
    metadata,
    _table_id(),
    Column("message_id", BigInteger),
    Column("since", Integer, nullable=False),
    Column("version", Integer, nullable=False),
    Column("number", Integer, nullable=False),
    Column("unconfirmed_after", BigInteger),
    Column("call_version", Integer, nullable=False),
    Column("call_message_id", BigInteger),
    Column("call_shown", Boolean, nullable=False),
    Column("call_unconfirmed_after", BigInteger),
)

tournaments = Table(
    "tournaments",
    metadata,
    Column("id", BigInteger, primary_key=True, autoincrement=False),
    Column("guild_id", BigInteger, nullable=False, index=True),
    Column("channel_id", BigInteger, nullable=False, index=True),
    Column("locale", Text, nullable=False),
    *_options(),
    Column("rounds", Integer, nullable=False),
    Column("champion", Integer),
    Column("pause", Text),
    Column("closed", Text),
    Column("version", Integer, nullable=False),
    Column("updated_at", Double, nullable=False),
    Column("wake_at", Double),
    Column("bans", JSON, nullable=False, server_default="[]"),
    Column("upcoming", Boolean, nullable=False, server_default=false()),
    Column("host_language", Text),
    Index(
        "one_open_tournament",
        "channel_id",
        unique=True,
        sqlite_where=_HOLDS_CHANNEL,
        postgresql_where=_HOLDS_CHANNEL,
    ),
)

schedules = Table(
    "schedules",
    metadata,
    _tournament_id(),
    Column("starts_at", Double, nullable=False),
    Column("seats_at", Double, nullable=False),
    Column("zone", Text),
    Column("weekly_at", Text),
    Column("phase", Text, nullable=False),
    Column("check_ins", Integer, nullable=False),
    Column("repeated", Boolean, nullable=False),
    Column("misses", Integer, nullable=False),
)

time_zones = Table(
    "time_zones",
    metadata,
    Column("guild_id", BigInteger, primary_key=True, autoincrement=False),
    Column("zone", Text, nullable=False),
)

entrants = Table(
    "entrants",
    metadata,
    _tournament_id(),
    Column("position", Integer, primary_key=True),
    Column("user_id", BigInteger, nullable=False, index=True),
    Column("name", Text, nullable=False),
    Column("lot", Integer, nullable=False),
    Column("host", Boolean, nullable=False),
    Column("status", Text, nullable=False),
    Column("checked_in", Boolean, nullable=False, server_default=false()),
    Column("swap_round", Integer),
)

heats = Table(
    "heats",
    metadata,
    _tournament_id(),
    Column("position", Integer, primary_key=True),
    Column("round", Integer, nullable=False),
    Column("number", Integer, nullable=False),
    Column("table_id", BigInteger, nullable=False),
    Column("players", JSON, nullable=False),
    Column("thread_id", BigInteger),
    Column("pause", Text),
    Column("cut_short", Boolean, nullable=False),
    Column("scores", JSON, nullable=False),
)

tournament_posts = Table(
    "tournament_posts",
    metadata,
    _tournament_id(),
    Column("subject", Text, primary_key=True),
    Column("message_id", BigInteger),
    Column("losses", Integer, nullable=False),
    Column("unconfirmed_after", BigInteger),
)

erasures = Table(
    "erasures",
    metadata,
    Column("code", BigInteger, primary_key=True),  # It is made from the person's id, one way.
    Column("number", Integer, primary_key=True),  # Someone may erase their data more than once.
)

champion_roles = Table(
    "champion_roles",
    metadata,
    Column("guild_id", BigInteger, primary_key=True, autoincrement=False),
    Column("role_id", BigInteger, nullable=False),
    Column("user_id", BigInteger),  # The admin who named the role.
    Column("trouble", Text),
)

role_holders = Table(
    "role_holders",
    metadata,
    Column("guild_id", BigInteger, primary_key=True),
    Column("role_id", BigInteger, primary_key=True),
    Column("user_id", BigInteger, primary_key=True),
    Column("confirmed", Boolean, nullable=False),
)

night_invitations = Table(
    "night_invitations", metadata, _tournament_id(), Column("lobby_id", BigInteger, nullable=False)
)

stops = Table(
    "stops",
    metadata,
    Column("shard", Integer, primary_key=True),
    Column("shard_count", Integer, primary_key=True),
    Column("stopped_at", Double, nullable=False),
)
