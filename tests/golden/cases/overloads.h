int pick(int value);
int pick(double value);
int pick(const char* value, bool loud = false);
bool read(int* value);
bool read(double* value);
struct Mixed { int get(); static int get(int); };
