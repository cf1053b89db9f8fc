typedef struct { int x, y; unsigned visible : 1; } point;
typedef struct { point corners[2]; char name[8]; const char* text; int text_len; point* origin; } box;
