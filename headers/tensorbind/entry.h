/* The C side of an extension: cffi's wrappers call thunks through these. */
#include <stdint.h>

/* Python objects pass through cffi unconverted, as `tb_object`, and thunks release the GIL themselves. This leans on
   the macros in cffi's generated C, which a test pins. */
typedef intptr_t tb_object;
#undef _cffi_to_c_int
#undef _cffi_from_c_int
#undef _cffi_restore_errno
#undef _cffi_save_errno
#undef Py_BEGIN_ALLOW_THREADS
#undef Py_END_ALLOW_THREADS
#define _cffi_to_c_int(object, type) ((type)(object))
#define _cffi_from_c_int(value, type) ((PyObject*)(value))
#define _cffi_restore_errno()
#define _cffi_save_errno()
#define Py_BEGIN_ALLOW_THREADS
#define Py_END_ALLOW_THREADS

typedef struct {
  const char* missing; /* the first field of tb::Function */
} tb_function;
typedef struct tb_class tb_class;

tb_object tb_connect(tb_class* const* classes);
tb_object tb_describe(tb_class* cls);
tb_object tb_call(tb_function* function, const tb_object* args);
tb_object tb_choose(tb_function* const* overloads, tb_object args, tb_object kwargs, int fallback);
int tb_is_subclass(tb_object self);
tb_object tb_first(tb_object args);
