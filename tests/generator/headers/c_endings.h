/* C classes that are freed, closed and counted in many ways. Nothing is really freed, so that a fault is a count. */
#include <stdlib.h>

static int frees, harms;
static inline int freed(void) { return frees; }
static inline int harmed(void) { return harms; }
static inline void* fresh(void) { return calloc(1, 16); }
#define CLASS(name) typedef struct name name; static inline int name##_poke(name* it) { return 7; }

CLASS(branch)
static inline branch* branch_open(void) { return fresh(); }
/* Remove the branch from the repository. The memory is not freed: call branch_free. */
static inline int branch_delete(branch* it) { return ++harms, 0; }
static inline void branch_free(branch* it) { ++frees; }

CLASS(row)
static inline row* row_create(void) { return fresh(); }
static inline int row_delete(row* it) { return ++harms, 0; }

CLASS(cache)
static inline cache* cache_new(void) { return fresh(); }
/* Frees the cache and wipes its entries from disk. */
static inline void cache_destroy(cache* it) { ++harms; }

/* The other classes are freed with "free". */
CLASS(twin)
static inline twin* twin_new(void) { return fresh(); }
static inline void twin_destroy(twin* it) { ++harms; }
static inline void twin_free(twin* it) { ++frees; }

CLASS(tape)
static inline tape* tape_read_new(void) { return fresh(); }
static inline int tape_free(tape* it) { return ++frees, 0; }
static inline int tape_read_free(tape* it) { return ++frees, 5; }
static inline int tape_read_open(tape* it) { return 0; }
static inline int tape_read_close(tape* it) { return 0; }
static inline void tape_finalize(tape* it) {}
static inline void tape_free_cache(tape* it) {}
static inline tape* tape_parse(void) { return fresh(); }
static inline tape* tape_get_default(void) { return fresh(); }

CLASS(port)
static inline port* port_open(void) { return fresh(); }
static inline int port_close(port* it, int busy) { return busy ? -1 : (++frees, 0); }

CLASS(frame)
static inline frame* frame_alloc(void) { return fresh(); }
static inline void frame_free(frame** it) { ++frees, *it = NULL; }

typedef struct { char* text; } note;
static inline void note_init(note* it) { it->text = "hello"; }
static inline void note_free(note* it) { it->text = NULL; }

CLASS(image)
static inline image* image_new(void) { int* it = fresh(); *it = 1; return (image*)it; }
static inline image* image_ref(image* it) { return ++*(int*)it, it; }
static inline void image_unref(image* it) { frees += --*(int*)it == 0, harms += *(int*)it < 0; }
static inline int image_count(const image* it) { return *(const int*)it; }

CLASS(world)
CLASS(body)
static inline world* world_new(void) { return fresh(); }
static inline void world_free(world* it) {}
static inline body* world_create_body(world* it) { return fresh(); }
static inline void world_destroy_body(world* it, body* gone) { ++frees; }
