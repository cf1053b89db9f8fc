typedef struct file file;
file* file_new(const char* path);
int file_size(const file* it);
/* Frees the file. */
void file_free(file* it);
