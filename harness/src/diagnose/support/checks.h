/* Comes before the source in a checked build. The debug mode of libstdc++ walks a whole range at
   each heap operation and binary search, which would make a fast solution quadratic. */
#if defined(__cplusplus) && defined(_GLIBCXX_DEBUG) && __has_include(<debug/debug.h>)
#include <bits/c++config.h>
#include <debug/debug.h>
#undef __glibcxx_requires_heap
#undef __glibcxx_requires_heap_pred
#undef __glibcxx_requires_partitioned_lower
#undef __glibcxx_requires_partitioned_lower_pred
#undef __glibcxx_requires_partitioned_upper
#undef __glibcxx_requires_partitioned_upper_pred
#define __glibcxx_requires_heap(...)
#define __glibcxx_requires_heap_pred(...)
#define __glibcxx_requires_partitioned_lower(...)
#define __glibcxx_requires_partitioned_lower_pred(...)
#define __glibcxx_requires_partitioned_upper(...)
#define __glibcxx_requires_partitioned_upper_pred(...)
#endif
