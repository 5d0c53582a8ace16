fn main() {
    println!("cargo:rerun-if-changed=migrations");
    // Check queries against `.sqlx/`, even in a shell whose DATABASE_URL names a live database.
    println!("cargo:rerun-if-env-changed=SQLX_OFFLINE");
    if std::env::var_os("SQLX_OFFLINE").is_none() {
        println!("cargo:rustc-env=SQLX_OFFLINE=true");
    }
}
