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

CLASS(mutex)
static inline mutex* mutex_new(void) { return fresh(); }
static inline mutex* mutex_ref(mutex* it) { return it; }
static inline void mutex_acquire(mutex* it) {}
/* Releases the mutex. */
static inline void mutex_release(mutex* it) { ++harms; }
static inline void mutex_destroy(mutex* it) { ++frees; }

CLASS(machine)
static inline machine* machine_new(void) { return fresh(); }
/* Destroys the machine. */
static inline int machine_destroy(machine* it) { return ++harms, 0; }
static inline int machine_free(machine* it) { return ++frees, 0; }

CLASS(secret)
static inline secret* secret_new(void) { return fresh(); }
/* Destroys the secret in the key store. */
static inline void secret_destroy(secret* it) { ++harms; }

CLASS(blob)
static inline blob* blob_new(void) { return fresh(); }
static inline void blob_free(blob* it) { ++frees; }
static inline void blob_free_all(blob* it) { ++frees; }
static inline void blob_drop(blob* it) { ++frees; }
static inline const char* blob_free_to_text(blob* it) { return ++frees, "text"; }
/* Commits it. The blob handle is freed, and must not be used again. */
static inline int blob_commit(blob* it) { return ++frees, 0; }
/* Releases the blob locks. */
static inline void blob_finish(blob* it) {}
static inline int blob_done(blob* it) { return 0; }
static inline int blob_close(blob* it, int slot) { return 0; }
/* The result will be freed by world_free. */
static inline blob* blob_create_in_world(void) { return fresh(); }
/* Loads a blob. Do not free the result. */
static inline blob* blob_load_shared(void) { return fresh(); }
/* The blob in use. To keep it call blob_dup, and the copy must be freed with blob_free. */
static inline blob* blob_current(void) { return fresh(); }
/* Its twin, which will be freed by blob_free. */
static inline blob* blob_twin(void) { return fresh(); }

CLASS(inode)
static inline inode* inode_new(void) { return (inode*)image_new(); }
static inline inode* inode_get(inode* it) { return (inode*)image_ref((image*)it); }
static inline void inode_put(inode* it) { image_unref((image*)it); }

CLASS(xy_leaf)
static inline xy_leaf* xy_leaf_new(void) { return (xy_leaf*)image_new(); }
static inline int xyRetain(xy_leaf* it) { return image_count(image_ref((image*)it)); }
static inline void xyRelease(xy_leaf* it) { image_unref((image*)it); }

CLASS(brush)
static image* pattern;
static inline brush* brush_new(void) { return fresh(); }
static inline void brush_set_image(brush* it, image* given) { pattern = image_ref(given); }
static inline void brush_add_blob(brush* it, blob* given) {}
static inline void brush_free(brush* it) { if (pattern) image_unref(pattern); pattern = NULL; }

CLASS(twig)
static inline twig* twig_new(twig* parent) { return fresh(); }
static inline twig* twig_child(twig* it) { return fresh(); }
static inline twig* twig_next(twig* it) { return fresh(); }
static inline void twig_free(twig* it) {}
/**
 * @param it Must not be NULL.
 * @param like A twig to copy,
 *        or NULL.
 */
static inline int twig_shape(twig* it, const twig* like) { return like != NULL; }
static const char* label;
/* The text must outlive the twig. */
static inline void twig_name(twig* it, const char* text) { label = text; }
static inline const char* twig_label(twig* it) { return label; }

/* The first blob. Do not free it with blob_free. */
static inline blob* world_first_blob(world* it) { return fresh(); }
/* The last blob. The world must be freed only after its last use. */
static inline blob* world_last_blob(world* it) { return fresh(); }
static inline blob* blob_load_into(blob* target) { return target; }
/* Ends the parse, and releases all temporary memory. */
static inline void machine_finish(machine* it) {}
/* Marks it, but does not increase its reference count. */
static inline void image_touch(image* it) {}
/* Hides it, but does not decrement its reference count. */
static inline void image_hide(image* it) {}
static inline void image_delete(image* it) { ++frees, *(int*)it = 0; }
static inline void brush_add_image(brush* it, image* given) {}
static inline image* brush_get_image(brush* it) { return pattern; }
static inline int image_release(image* it) { return image_unref(it), image_count(it); }
static const unsigned char* planes[2];
static inline void twig_set_plane(twig* it, int index, const void* data) { planes[index] = data; }

CLASS(cursor)
static inline cursor* cursor_open(void) { return fresh(); }
/* Deletes the current row. */
static inline int cursor_delete(cursor* it) { return 0; }
static inline void cursor_close(cursor* it) { ++frees; }
