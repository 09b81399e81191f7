"""What `newtown package` writes: the template, the functions' zip and the site."""
