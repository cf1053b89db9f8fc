struct Item { ~Item(); };
namespace gsl { template <class T> using owner = T; }
gsl::owner<Item*> item();
int weigh(const Item* _Nullable item);
__attribute__((access(write_only, 1, 2))) void fill(int* target, int k);
