// Inlined in 404.html. A messenger that encodes a link's `#` makes the game part of the path,
// where no host has a file: this turns it back into a fragment.
{
  const encodedHash = /%(25)?23/;
  if (encodedHash.test(location.pathname)) {
    location.replace(location.href.replace(encodedHash, "#"));
  }
}
