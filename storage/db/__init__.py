"""Running a database: engines, transactions, claims, files, upgrades and copies."""
