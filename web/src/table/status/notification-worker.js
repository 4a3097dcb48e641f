// Phones show a page's notifications only through a service worker. This one does nothing else.
self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  const tabs = self.clients.matchAll({ type: "window", includeUncontrolled: true });
  const url = event.notification.data;
  event.waitUntil(
    tabs.then((open) => open.find((tab) => tab.url === url)?.focus() ?? self.clients.openWindow(url)),
  );
});
