#define LIMIT 64
#define NAME "golden"
#define TWICE(x) (2 * (x))
extern int verbosity;
enum { OFF, ON };
