from tests.store.databases import any_db, anyio_backend, cluster, db

__all__ = ["any_db", "anyio_backend", "cluster", "db"]
