// HTTP, by libmicrohttpd. Each connection has a thread, so a request can simply wait for its game.
#include "apps/server/data_urls.h"
#include "apps/server/origins.h"
#include "apps/server/pages.h"
#include "apps/server/routes.h"
#include "interp/support/memory.h"

#include <errno.h>
#include <microhttpd.h>
#include <netdb.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <unistd.h>

enum {
    MAX_CONNECTIONS = 1500, // A browser at a table keeps two, and up to six as it loads.
    SPARE_CONNECTIONS = 64, // To tell those past the limit that they are.
    SPARE_FILES = 32,
    MAX_BODIES = 256 << 20, // All that are being received, together, but for small ones.
    IDLE_SECONDS = 60,
    STACK_BYTES = 8 << 20,
};

struct WebServer {
    Hall *hall;
    struct MHD_Daemon *daemon;
    int most_connections;
    atomic_int connections;
    atomic_size_t body_bytes;
};

// A request that has been let in. It is for a page or a route, or else for an image.
typedef struct {
    const Page *page;
    const Route *route;
    size_t expected;
    Text body;
} Upload;

// ---- Responses

static enum MHD_Result respond(struct MHD_Connection *connection, unsigned status, const char *type,
                               struct MHD_Response *response) {
    static const char *const HEADERS[][2] = {
        {"Content-Security-Policy",
         "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data: blob:; "
         "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"},
        {"X-Content-Type-Options", "nosniff"},
        {"Referrer-Policy", "same-origin"},
        {"Cross-Origin-Resource-Policy", "same-origin"},
    };
    if (!response)
        return MHD_NO;
    for (int i = 0; i < COUNT_OF(HEADERS); i++)
        MHD_add_response_header(response, HEADERS[i][0], HEADERS[i][1]);
    MHD_add_response_header(response, "Content-Type", type);
    if (!MHD_get_response_header(response, "Cache-Control"))
        MHD_add_response_header(response, "Cache-Control", "no-store");
    enum MHD_Result queued = MHD_queue_response(connection, status, response);
    MHD_destroy_response(response);
    return queued;
}

static enum MHD_Result send_reply(struct MHD_Connection *connection, Reply *reply) {
    char *json = cJSON_PrintUnformatted(reply->json);
    cJSON_Delete(reply->json);
    return respond(
        connection, reply->status ? reply->status : MHD_HTTP_OK, "application/json",
        MHD_create_response_from_buffer_with_free_callback(strlen(json), json, cJSON_free));
}

static const Page *find_page(const char *path) {
    const Page *page = PAGES;
    while (page->path && !same_text(page->path, same_text(path, "/") ? "/index.html" : path))
        page++;
    return page->path ? page : NULL;
}

static enum MHD_Result send_page(struct MHD_Connection *connection, const Page *page) {
    const char *type = has_suffix(page->path, ".html")  ? "text/html; charset=utf-8"
                       : has_suffix(page->path, ".css") ? "text/css; charset=utf-8"
                       : has_suffix(page->path, ".js")  ? "text/javascript; charset=utf-8"
                       : has_suffix(page->path, ".md")  ? "text/markdown; charset=utf-8"
                                                        : "image/svg+xml";
    return respond(
        connection, MHD_HTTP_OK, type,
        MHD_create_response_from_buffer(page->size, (void *)page->bytes, MHD_RESPMEM_PERSISTENT));
}

static enum MHD_Result send_image(WebServer *server, struct MHD_Connection *connection,
                                  const char *path) {
    Text image = {0};
    Text type = {0};
    Reply reply = {0};
    const char *extension = gallery_read(&server->hall->gallery, path, &image);
    if (!extension) {
        text_destroy(&image);
        refuse(&reply, REFUSE_NOT_FOUND, "There is no such image.");
        return send_reply(connection, &reply);
    }
    struct MHD_Response *response =
        MHD_create_response_from_buffer_with_free_callback(image.length, image.bytes, memory_free);
    if (response)
        MHD_add_response_header(response, "Cache-Control", "private, max-age=31536000, immutable");
    add_image_type(extension, &type);
    enum MHD_Result queued = respond(connection, MHD_HTTP_OK, type.bytes, response);
    text_destroy(&type);
    return queued;
}

// ---- Requests

static const char *header(struct MHD_Connection *connection, const char *name,
                          const char *otherwise) {
    const char *value = MHD_lookup_connection_value(connection, MHD_HEADER_KIND, name);
    return value ? value : otherwise;
}

static bool is_welcome(WebServer *server, struct MHD_Connection *connection, Reply *reply) {
    const char *host = header(connection, "Host", "");
    const char *public_url = server->hall->options.public_url;
    if (server->connections > server->most_connections)
        return refuse(reply, REFUSE_BUSY, "The server has %d connections, which is the most.",
                      server->most_connections);
    if (!host_is_ours(host, public_url))
        return refuse(
            reply, REFUSE_FORBIDDEN,
            "The server does not go by that name. To give it one, start it with --public-url.");
    return origin_is_ours(header(connection, "Origin", NULL), host, public_url) ||
           refuse(reply, REFUSE_FORBIDDEN,
                  "The request came from another site. If that is a proxy for this one, start the "
                  "server with --public-url.");
}

// Large uploads that stall must not keep a seat from playing.
static size_t counted_bytes(size_t expected) {
    return expected > MAX_SEAT_BODY ? expected : 0;
}

// All of this is judged from the headers, before any of the body is read.
static Upload *start_upload(WebServer *server, struct MHD_Connection *connection,
                            const Route *route, Reply *reply) {
    bool chunked = header(connection, "Transfer-Encoding", NULL);
    size_t expected =
        chunked ? route->max_body : strtoull(header(connection, "Content-Length", "0"), NULL, 10);
    if (!starts_with(header(connection, "Content-Type", ""), "application/json")) {
        refuse(reply, REFUSE_BAD_REQUEST, "A message must be sent as application/json.");
    } else if (!fits_route(route, expected, reply)) {
        return NULL;
    } else if (counted_bytes(expected) &&
               atomic_fetch_add(&server->body_bytes, expected) > MAX_BODIES) {
        atomic_fetch_sub(&server->body_bytes, expected);
        refuse(reply, REFUSE_BUSY,
               "The server is receiving too much at once. Try again in a moment.");
    } else {
        Upload *upload = memory_allocate(1, sizeof *upload);
        *upload = (Upload){.route = route, expected};
        return upload;
    }
    return NULL;
}

// An answer that is given with the headers closes the connection, so a page waits for the last
// call.
static Upload *await_page(const Page *page) {
    Upload *upload = memory_allocate(1, sizeof *upload);
    upload->page = page;
    return upload;
}

static enum MHD_Result begin(WebServer *server, struct MHD_Connection *connection, const char *path,
                             const char *method, void **state) {
    Reply reply = {0};
    if (!is_welcome(server, connection, &reply))
        return send_reply(connection, &reply);
    bool getting = same_text(method, "GET") || same_text(method, "HEAD");
    const Page *page = getting ? find_page(path) : NULL;
    const Route *route = same_text(method, "POST") ? find_route(path) : NULL;
    if (page || (getting && starts_with(path, IMAGES_PATH)))
        *state = await_page(page);
    else if (route)
        *state = start_upload(server, connection, route, &reply);
    else
        refuse(&reply, REFUSE_NOT_FOUND, "There is no such page or route.");
    return *state ? MHD_YES : send_reply(connection, &reply);
}

static enum MHD_Result finish(WebServer *server, struct MHD_Connection *connection,
                              const Upload *upload) {
    const char *authorization = header(connection, "Authorization", "");
    const char *token =
        starts_with(authorization, "Bearer ") ? authorization + strlen("Bearer ") : "";
    Reply reply = {0};
    answer_text(server->hall, upload->route, token, text_string(&upload->body), &reply);
    return send_reply(connection, &reply);
}

// It is called with the headers, with each part of the body, and then once more.
static enum MHD_Result handle(void *server, struct MHD_Connection *connection, const char *path,
                              const char *method, const char *version, const char *part,
                              size_t *size, void **state) {
    Upload *upload = *state;
    (void)version;
    if (!upload)
        return begin(server, connection, path, method, state);
    if (*size == 0)
        return upload->route  ? finish(server, connection, upload)
               : upload->page ? send_page(connection, upload->page)
                              : send_image(server, connection, path);
    if (*size > upload->expected - upload->body.length)
        return MHD_NO; // A chunked body has passed the limit, and no answer can be sent in the
                       // middle of one.
    text_add_bytes(&upload->body, part, *size);
    *size = 0;
    return MHD_YES;
}

static void forget_request(void *context, struct MHD_Connection *connection, void **state,
                           enum MHD_RequestTerminationCode how) {
    WebServer *server = context;
    Upload *upload = *state;
    (void)connection, (void)how;
    if (!upload)
        return;
    atomic_fetch_sub(&server->body_bytes, counted_bytes(upload->expected));
    text_destroy(&upload->body);
    memory_free(upload);
    *state = NULL;
}

static void count_connection(void *context, struct MHD_Connection *connection, void **state,
                             enum MHD_ConnectionNotificationCode what) {
    (void)connection, (void)state;
    atomic_fetch_add(&((WebServer *)context)->connections,
                     what == MHD_CONNECTION_NOTIFY_STARTED ? 1 : -1);
}

// ---- Starting and stopping

// Gives -1 on failure. The socket is made here so that the cause can be told.
static int listen_on(const ServerOptions *options, Text *error) {
    struct addrinfo hints = {.ai_flags = AI_NUMERICHOST | AI_NUMERICSERV,
                             .ai_socktype = SOCK_STREAM};
    struct addrinfo *found = NULL;
    Text port = {0};
    text_format(&port, "%d", options->port);
    int unknown = getaddrinfo(options->address, port.bytes, &hints, &found);
    text_destroy(&port);
    if (unknown) {
        text_format(error, "cannot listen on `%s`: give an address in numbers, such as 0.0.0.0",
                    options->address);
        return -1;
    }
    int listener = socket(found->ai_family, SOCK_STREAM, 0);
    if (listener < 0 ||
        setsockopt(listener, SOL_SOCKET, SO_REUSEADDR, &(int){1}, sizeof(int)) != 0 ||
        bind(listener, found->ai_addr, found->ai_addrlen) != 0 ||
        listen(listener, SOMAXCONN) != 0) {
        text_format(error, "cannot listen on %s, port %d: %s", options->address, options->port,
                    strerror(errno));
        if (listener >= 0)
            close(listener);
        listener = -1;
    }
    freeaddrinfo(found);
    return listener;
}

static int allow_connections(void) {
    const rlim_t spare = SPARE_CONNECTIONS + SPARE_FILES;
    struct rlimit files = {0};
    getrlimit(RLIMIT_NOFILE, &files);
    if (files.rlim_cur < MAX_CONNECTIONS + spare) {
        files.rlim_cur =
            files.rlim_max < MAX_CONNECTIONS + spare ? files.rlim_max : MAX_CONNECTIONS + spare;
        setrlimit(RLIMIT_NOFILE, &files);
    }
    return files.rlim_cur < MAX_CONNECTIONS + spare ? (int)files.rlim_cur / 2 : MAX_CONNECTIONS;
}

static struct MHD_Daemon *start_daemon(WebServer *server, int listener) {
    return MHD_start_daemon(
        MHD_USE_THREAD_PER_CONNECTION | MHD_USE_POLL_INTERNAL_THREAD | MHD_USE_ITC, 0, NULL, NULL,
        handle, server, MHD_OPTION_LISTEN_SOCKET, listener, MHD_OPTION_CONNECTION_LIMIT,
        (unsigned)(server->most_connections + SPARE_CONNECTIONS), MHD_OPTION_CONNECTION_TIMEOUT,
        (unsigned)IDLE_SECONDS, MHD_OPTION_THREAD_STACK_SIZE, (size_t)STACK_BYTES,
        MHD_OPTION_NOTIFY_COMPLETED, forget_request, server, MHD_OPTION_NOTIFY_CONNECTION,
        count_connection, server, MHD_OPTION_END);
}

// NULL on failure.
static Hall *open_hall(const ServerOptions *options, const Cards *cards, Text *error) {
    Store *store = store_open(options->folder, error);
    if (!store)
        return NULL;
    Hall *hall = hall_open(options, layer_of_cards(cards));
    hall_change_store(hall, store);
    if (hall_store_own_cards(hall))
        hall_complete_saved_games(hall);
    else
        text_format(error, "%s: the cards could not be saved there", options->folder);
    if (!error->length &&
        gallery_open(&hall->gallery, options->images, hall->own.edition.pool, error))
        return hall;
    hall_close(hall);
    return NULL;
}

WebServer *server_start(const ServerOptions *options, const Cards *cards, Text *error) {
    WebServer *server = memory_allocate(1, sizeof *server);
    server->most_connections = allow_connections();
    server->hall = open_hall(options, cards, error);
    int listener = server->hall ? listen_on(options, error) : -1;
    if (listener >= 0 && !(server->daemon = start_daemon(server, listener)))
        text_add(error, "the HTTP server could not start");
    if (server->daemon)
        return server;
    if (server->hall)
        hall_close(server->hall);
    memory_free(server);
    return NULL;
}

int server_port(const WebServer *server) {
    struct sockaddr_storage address;
    char port[sizeof "65535"] = "";
    socklen_t size = sizeof address;
    if (getsockname(MHD_get_daemon_info(server->daemon, MHD_DAEMON_INFO_LISTEN_FD)->listen_fd,
                    (struct sockaddr *)&address, &size) == 0)
        getnameinfo((struct sockaddr *)&address, size, NULL, 0, port, sizeof port, NI_NUMERICSERV);
    return (int)strtol(port, NULL, 10);
}

const cJSON *server_set_keys(const WebServer *server) {
    return server->hall->set_keys;
}

int server_count_images(const WebServer *server, int *unmatched) {
    *unmatched = server->hall->gallery.unmatched;
    return cJSON_GetArraySize(server->hall->gallery.urls);
}

void server_stop(WebServer *server) {
    hall_start_closing(server->hall);
    MHD_stop_daemon(server->daemon);
    hall_close(server->hall);
    memory_free(server);
}
