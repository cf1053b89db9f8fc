typedef int (*visitor)(int value, void* data);
void each(visitor visit, void* data);
void at_exit(void (*hook)(void));
