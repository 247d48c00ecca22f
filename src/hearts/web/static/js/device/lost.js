// A static host knows only the home page's address, and gives its `404.html` for any other: on a first visit, or after
// a forced reload. This goes to that address by way of the home page.

const folder = new URL("../../../..", import.meta.url);
const to = location.href.slice(folder.href.length);
location.replace(`${folder}index.html?${new URLSearchParams({ to })}`);
