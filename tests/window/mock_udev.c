/* Stands in for libudev and for the kernel's side of an Xbox 360 pad, when it is preloaded.
 *
 * A pad is a pipe named padN in the working folder, which carries the kernel's input events. pad0 is there from the
 * start. Two letters in the pipe "plugs", such as "+1" or "-0", plug or pull one. */
#define _GNU_SOURCE
#include <fcntl.h>
#include <linux/input.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

struct device {
    char path[5];
    const char *action;
};

static struct device first = {"pad0", "add"}, latest = {"pad?", ""};
static int plugs = -1;

/* Any pointer but null will do for a context, a search or a monitor. */
#define GIVES(name, value) \
    const void *name(void) { return value; }
#define SUCCEEDS(name) \
    int name(void) { return 0; }

GIVES(udev_new, &first)
GIVES(udev_ref, &first)
GIVES(udev_unref, NULL)
GIVES(udev_enumerate_new, &first)
GIVES(udev_enumerate_unref, NULL)
GIVES(udev_enumerate_get_list_entry, &first)
GIVES(udev_list_entry_get_name, first.path)
GIVES(udev_list_entry_get_value, NULL)
GIVES(udev_list_entry_get_next, NULL)
GIVES(udev_device_new_from_syspath, &first)
GIVES(udev_device_unref, NULL)
GIVES(udev_device_get_properties_list_entry, NULL)
GIVES(udev_device_get_property_value, "1")
GIVES(udev_monitor_new_from_netlink, &first)
GIVES(udev_monitor_unref, NULL)
SUCCEEDS(udev_enumerate_add_match_property)
SUCCEEDS(udev_enumerate_add_match_subsystem)
SUCCEEDS(udev_enumerate_scan_devices)
SUCCEEDS(udev_monitor_filter_add_match_subsystem_devtype)

struct device *udev_device_ref(struct device *device) { return device; }
const char *udev_device_get_action(struct device *device) { return device->action; }
const char *udev_device_get_devnode(struct device *device) { return device->path; }
const char *udev_device_get_syspath(struct device *device) { return device->path; }
int udev_monitor_get_fd(void) { return plugs; }

int udev_monitor_enable_receiving(void) {
    plugs = open("plugs", O_RDWR);
    return plugs < 0 ? -1 : 0;
}

struct device *udev_monitor_receive_device(void) {
    char news[2];
    if (read(plugs, news, sizeof news) != sizeof news) _exit(3);
    latest.action = news[0] == '+' ? "add" : "remove";
    latest.path[3] = news[1];
    return &latest;
}

static const int BUTTONS[] = {BTN_A,      BTN_B,     BTN_X,    BTN_Y,      BTN_TL,     BTN_TR,
                              BTN_SELECT, BTN_START, BTN_MODE, BTN_THUMBL, BTN_THUMBR, -1};
static const int AXES[] = {ABS_X, ABS_Y, ABS_Z, ABS_RX, ABS_RY, ABS_RZ, ABS_HAT0X, ABS_HAT0Y, -1};

static void set_bits(unsigned char *bits, const int *codes) {
    for (; *codes >= 0; codes++) bits[*codes / 8] |= 1 << *codes % 8;
}

static struct input_absinfo range_of(unsigned axis) {
    if (axis >= ABS_HAT0X) return (struct input_absinfo){.minimum = -1, .maximum = 1};
    if (axis == ABS_Z || axis == ABS_RZ) return (struct input_absinfo){.maximum = 255};
    return (struct input_absinfo){.minimum = -32768, .maximum = 32767, .flat = 128};
}

int ioctl(int fd, unsigned long request, ...) {
    va_list rest;
    va_start(rest, request);
    void *answer = va_arg(rest, void *);
    va_end(rest);
    struct stat file;
    if (_IOC_TYPE(request) != 'E' || fstat(fd, &file) != 0 || !S_ISFIFO(file.st_mode))
        return syscall(SYS_ioctl, fd, request, answer);
    if (!(_IOC_DIR(request) & _IOC_READ)) return 0;
    unsigned number = _IOC_NR(request), size = _IOC_SIZE(request), first_axis = _IOC_NR(EVIOCGABS(0));
    memset(answer, 0, size);
    if (request == EVIOCGID) *(struct input_id *)answer = (struct input_id){BUS_USB, 0x045e, 0x028e, 0x0114};
    if (request == EVIOCGNAME(size)) snprintf(answer, size, "Mock pad");
    if (request == EVIOCGBIT(EV_KEY, size)) set_bits(answer, BUTTONS);
    if (request == EVIOCGBIT(EV_ABS, size)) set_bits(answer, AXES);
    if (number >= first_axis && number < first_axis + ABS_CNT)
        *(struct input_absinfo *)answer = range_of(number - first_axis);
    return 0;
}
