/* Adds two numbers. */
int add(int a, long b);
double scale(float x, _Bool round);
int log_line(const char* format, ...);
