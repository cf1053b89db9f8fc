namespace outer { int one(); namespace inner { int two(); } }
namespace shortcut = outer::inner;
int lambda(int from);
