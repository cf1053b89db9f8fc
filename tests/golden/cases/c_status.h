typedef struct status status;
status* status_new(void);
void status_free(status* it);
int status_code(const status* it);
const char* status_text(const status* it);
void status_set(status* it, int code, const char* text);
int connect_to(const char* host, status* outcome);
