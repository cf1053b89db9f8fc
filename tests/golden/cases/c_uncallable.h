#include <stdarg.h>
typedef struct secret secret;
int reveal(secret* it);
int print(const char* format, va_list rest);
