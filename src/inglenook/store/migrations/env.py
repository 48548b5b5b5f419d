"""Run by Alembic, inside the transaction that `Database` has opened."""

from alembic import context

from inglenook.store.versions import VERSION_TABLE

connection = context.config.attributes["connection"]
context.configure(connection=connection, transactional_ddl=True, version_table=VERSION_TABLE)
context.run_migrations()
