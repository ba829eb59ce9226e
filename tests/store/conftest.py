from tests.store.databases import anyio_backend, cluster, db

__all__ = ["anyio_backend", "cluster", "db"]
