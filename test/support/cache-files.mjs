/**
 * Lets the browser keep each file for the run, whose profile is new. It would otherwise ask again
 * for dozens of scripts in every page and frame.
 */
export async function cacheFiles(context, next) {
  await next();
  const isFile = /\.(m?js|ts|css)$/.test(context.path);
  if (isFile && context.status === 200 && !context.headerSent)
    context.set('cache-control', 'max-age=3600');
}
