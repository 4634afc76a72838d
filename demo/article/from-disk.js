// A classic script, because a page opened from disk may load no modules.
document.querySelector('#from-disk').hidden = location.protocol !== 'file:';
