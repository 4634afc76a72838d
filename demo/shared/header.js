// The header of every page. Put this script first in <body>, and the header takes its place.
// The site's build runs it too (scripts/site/header.mjs), so it uses nothing but its own tag.
{
  const script = document.currentScript;
  const demos = script.getAttribute('src').replace('shared/header.js', '');
  script.outerHTML = `<header>
  <a href="${demos}index.html">&lt;game-canvas&gt;</a>
  <nav aria-label="Site">
    <a href="${demos}../docs/index.html">Manual</a>
    <a href="${demos}../dist/game-canvas.min.js" download>Download</a>
  </nav>
  <form role="search" action="${demos}../docs/search.html">
    <input type="search" name="q" aria-label="Search the manual" placeholder="Search the manual"
      autocapitalize="off" spellcheck="false" />
  </form>
</header>`;
}
