"""Alembic migrations. The bot applies them when it starts."""
