def test_the_collector_frees_and_does_not_delete(bind):
    header = """
        #include <stdlib.h>
        typedef struct ref ref;
        inline int removed, freed;
        static inline ref* ref_open(void) { return (ref*)malloc(1); }
        static inline int ref_delete(ref* r) { return ++removed; }
        static inline void ref_free(ref* r) { ++freed, free(r); }
    """
    assert bind(header).run("lib.ref_open(); print(lib.removed, lib.freed)") == "0 1"
