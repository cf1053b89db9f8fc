typedef struct db db;
int db_open(const char* path, db** out);
void db_close(db* it);
const char* db_key(db* it, int* key_len);
