// `serve` adds this to every page. It reloads the page when there is a newer build.

{
  const shown = document.currentScript?.dataset.build;
  const watch = setInterval(async () => {
    const latest = await fetch("/.preview/build").then(
      (response) => response.text(),
      () => shown, // The server is stopped, and may come back.
    );
    if (latest === shown) return;
    clearInterval(watch);
    location.reload();
  }, 300);
}
