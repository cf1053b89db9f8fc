struct Pool;
Pool* pool_new();
void pool_free(Pool* pool);
void pool_free(Pool* pool, int* leaked);
