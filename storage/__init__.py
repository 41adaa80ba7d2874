"""The database: its tables, its queries, and the values that go in and come out."""
